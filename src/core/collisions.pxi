# The collision queries and their parts.

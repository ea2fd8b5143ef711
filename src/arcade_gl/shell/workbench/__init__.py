"""What `arcade-gl pattern` is made of, but for its screens. Only `drawing` needs a canvas."""

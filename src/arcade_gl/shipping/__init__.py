"""What `arcade-gl build` is made of. The part that runs in the player's hands is `built`."""

"""Treatment plants: their tanks and capacities."""

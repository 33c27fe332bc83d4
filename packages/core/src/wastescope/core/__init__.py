"""What the services say to each other: values, the grid, scenes, jobs, storage and STAC."""

"""The area, volume and mass of waste in dumps."""

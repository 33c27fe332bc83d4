"""Masks to areas, areas to tonnes, and the report."""

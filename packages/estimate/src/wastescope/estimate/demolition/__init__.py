"""Demolition waste building by building, from rates by structure or a model of a survey."""

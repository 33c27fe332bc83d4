"""A short review by a person: a probability sample, and the error-adjusted figures that it gives."""

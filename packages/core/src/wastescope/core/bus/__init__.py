"""Carrying jobs over NATS JetStream."""

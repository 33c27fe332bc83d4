"""The wastescope command."""

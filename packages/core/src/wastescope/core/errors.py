"""The errors that reach a user as a message and not as a traceback."""


class WastescopeError(Exception):
    """Its text names the file, the cause and the remedy."""


class InputError(WastescopeError):
    """Something the user supplied cannot be used. Trying again will not help."""


class BusyError(WastescopeError):
    """Another process is writing to the same folder."""


class ExportError(WastescopeError):
    """An exported graph disagrees with the network that it came from."""

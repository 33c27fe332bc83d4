"""The API's refusals, and the one table from an error to its HTTP status."""

from wastescope.core.errors import BusyError, InputError, PassingError, WastescopeError


class UnauthorisedError(WastescopeError):
    """The request lacks the token."""


class ForeignError(WastescopeError):
    """The request comes from another website."""


class NotFoundError(WastescopeError):
    """No such collection, item or file."""


class ConflictError(WastescopeError):
    """It is there already, or is not the user's to change."""


class TooLargeError(WastescopeError):
    """The request's body is past the limit."""


STATUSES: dict[type[Exception], int] = {
    InputError: 400,
    UnauthorisedError: 401,
    ForeignError: 403,
    NotFoundError: 404,
    BusyError: 409,
    ConflictError: 409,
    TooLargeError: 413,
    PassingError: 503,
}

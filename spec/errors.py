"""The one error that reaches the user as a message, never as a traceback."""


class InputError(Exception):
    """Input or usage that preproof refuses. The message is one line and says where."""

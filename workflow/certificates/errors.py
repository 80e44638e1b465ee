"""Why a refutation gets no certificate."""


class NoCertificate(Exception):
    """The message says what stands in the way."""

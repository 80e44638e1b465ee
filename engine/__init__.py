"""Python models of games, written from their rules, and the API for writing another."""

from .api import Engine, Model, RuleError

__all__ = ["Engine", "Model", "RuleError"]

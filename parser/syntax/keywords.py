"""The layout pass's rules for keywords: those that begin a construct, or are a term alone."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from . import blocks
from .blocks import LETS
from .frames import Cursor
from .lexer import Token, plain_name
from .operators import BINDERS, Operator
from .sugar import Dots, projection
from .tree import Hole, Sorry, Sort, SyntaxProblem, Tactic

_CLOSING_TACTICS = ("contradiction", "omega", "lia", "linarith", "simp", "simp_all", "nomatch")
"""Where a value is wanted, these can succeed only by finding the hypotheses contradictory."""

_LEAVES = {"sorry": Sorry, "?_": Hole, "nofun": Tactic, "..": Dots, "Prop": partial(Sort, "Prop")}


def skip(cursor: Cursor, token: Token) -> bool:
    """Drops attributes, modifiers, termination proofs and `open … in`."""
    text, tokens = token.text, cursor.tokens
    if text in blocks.CLAUSES:
        cursor.close_arms(token)
        top = cursor.stack[-1]
        cursor.index = blocks.clause_end(tokens, cursor.index - 1, top.margin, top.opener.text)
        return True
    if text == "finally" or (text == "where" and cursor.ahead.text == "finally"):
        cursor.index = len(tokens) - 1
    elif text == "@[":
        cursor.index = blocks.bracket_end(tokens, cursor.index - 1)
    elif text in ("open", "set_option"):
        while cursor.ahead.kind != "end" and not cursor.take("in"):
            cursor.index += 1
    elif text not in ("private", "protected", "@&"):
        return False
    if not cursor.ahead.first:
        cursor.ahead.first, cursor.ahead.column = token.first, token.column
    return True


def begin(cursor: Cursor, token: Token, text: str) -> bool:
    """Begins a construct that a keyword introduces."""
    if text in BINDERS:
        cursor.emit(token, "QUANTIFIER", False, text)
        cursor.push("head", token, ",", binding=True)
    elif text == "fun":
        cursor.emit(token, "FUN")
        if cursor.ahead.text == "|":
            cursor.push("arms", token, "|")
        else:
            cursor.push("head", token, "=>", binding=True)
    elif text in LETS:
        cursor.emit(token, "LET_REC" if cursor.take("rec") else "LET", False, text)
        cursor.push("let", token, ":=", column=token.column, binding=True)
        if cursor.ahead.text in (":", ":="):
            cursor.insert("NAME", token, True, "this")
    elif text == "if":
        cursor.emit(
            token, "IF_LET" if not _let_is_condition(cursor) and cursor.take("let") else "IF"
        )
        cursor.push("head", token, "then")
    elif text == "match":
        cursor.emit(token, "MATCH")
        cursor.push("head", token, "with")
        while [t.text for t in cursor.tokens[cursor.index : cursor.index + 3 : 2]] == ["(", ":="]:
            cursor.index = blocks.bracket_end(cursor.tokens, cursor.index)  # `(motive := …)`
    elif text == "show":
        cursor.emit(token, "SHOW")
        cursor.push("head", token, "from")
    else:
        return False
    return True


def _let_is_condition(cursor: Cursor) -> bool:
    """Tells `if let x := a; p then` from `if let some x := a then`."""
    depth = 0
    for index in range(cursor.index, len(cursor.tokens)) if cursor.ahead.text == "let" else ():
        token = cursor.tokens[index]
        depth += blocks.depth_change(token)
        if depth <= 0 and token.text in (";", "then"):
            return token.text == ";"
    return False


def atom(cursor: Cursor, token: Token, text: str) -> bool:
    """Reads a keyword that is a term by itself, or begins one that is read whole."""
    following = cursor.ahead
    if text in ("by", "calc", "suffices", "nomatch"):
        _tactic(cursor, token)
    elif text == "‹":
        cursor.index = blocks.bracket_end(cursor.tokens, cursor.index - 1)
        cursor.leaf(token, Tactic())
    elif text == "·":
        _section_dot(cursor, token)
    elif text.rstrip("*") in ("Type", "Sort"):
        if text[-1] != "*" and following.spaced and not following.first:
            if following.text == "(":
                cursor.index = blocks.bracket_end(cursor.tokens, cursor.index)
            cursor.index += following.kind in ("name", "number")
            while following.text in ("max", "imax") and _is_level(cursor.ahead):
                cursor.index = blocks.bracket_end(cursor.tokens, cursor.index)
        cursor.leaf(token, Sort("Type" if text[0] == "T" else "Sort"))
    elif text in ("@", "?") and following.kind == "name" and not following.spaced:
        cursor.index += 1
        token.end = following.end
        cursor.emit(token, "NAME", True, "_" if text == "?" else plain_name(following.text))
    elif text == "|>." and following.kind in ("name", "number") and cursor.complete:
        cursor.index += 1
        token.end = following.end
        project(cursor, token, following.text, 10)
    elif leaf := _LEAVES.get(text):
        cursor.leaf(token, leaf())
    else:
        return False
    return True


def _is_level(token: Token) -> bool:
    return not token.first and (token.kind in ("name", "number") or token.text == "(")


def project(cursor: Cursor, token: Token, path: str, level: int) -> None:
    """Emits `.a.b` or `|>.a` as a postfix operator."""
    build = partial(projection, plain_name(path), token.start)
    cursor.emit(token, "POSTFIX", True, Operator(("|>.",), level, 0, None, build))


def _section_dot(cursor: Cursor, token: Token) -> None:
    """A `·` is a parameter of the function that the nearest parentheses make."""
    frame = next((f for f in reversed(cursor.stack) if f.opener.type == "("), None)
    if frame is None:
        raise SyntaxProblem(f"`{token.text}` stands outside parentheses", token.start)
    frame.opener.value.append(name := f"x✝{len(frame.opener.value) + 1}")
    cursor.emit(token, "NAME", True, name)


def _tactic(cursor: Cursor, token: Token) -> None:
    """Folds a tactic block into one leaf, or unwraps one such as `by exact e`."""
    tokens, start = cursor.tokens, cursor.index - 1
    if cursor.complete and cursor.enclosing().awaits == "from":
        cursor.close_arms(token)
        cursor.stack.pop()
        cursor.insert("from", token)
    saved = None if token.text == "by" else cursor.stack[-1].margin + 1
    end = blocks.block_end(tokens, start, saved)
    # Elsewhere a block is most likely a proof, which need not be readable.
    is_value = (len(cursor.stack) == 1 and cursor.follows(":=")) or cursor.ahead.text == "classical"
    # An operator on a later line continues the block's last term, however far left it stands.
    is_value = is_value and not cursor.table.continues_term(tokens[end].text)
    if token.text == "by" and is_value and (term := blocks.wrapped_term(tokens, start, end)):
        opener = replace(token, text="(", spaced=True, first=False)
        closer = replace(term[-1], kind="symbol", text=")", first=False)
        tokens[cursor.index : end] = [opener, *term, closer]
        return
    only_sorry = end == start + 2 and cursor.ahead.text in ("sorry", "admit")
    refutes = token.text == "nomatch" or (token.text == "by" and _refutes(tokens[start + 1 : end]))
    cursor.index = end
    cursor.leaf(token, Sorry() if only_sorry else Tactic(refutes))


def _refutes(block: list[Token]) -> bool:
    """Whether a block can only be showing that its place is never reached."""
    words = [token.text for token in block[:2]]
    is_one_line = not any(token.first or token.text == ";" for token in block[1:])
    closes = is_one_line and bool(words) and words[0] in _CLOSING_TACTICS
    return closes or words[:1] == ["exfalso"] or words == ["exact", "absurd"]

"""`Id.run do` blocks as pure terms.

An assignment becomes a `let` that keeps the variable's type. A branch or a loop that only assigns
gives the new values of its variables, and such a `for` is a fold. Where there is a `return`, a
`break` or a `continue`, what follows becomes a function, and a loop a `let rec` that calls it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from .blocks import BEFORE_BLOCK, CLAUSES, depth_change, outer
from .chains import MAX_CHAIN
from .lexer import Token
from .operators import Table
from .sugar import matching
from .tree import (
    Alternative,
    Apply,
    Ascribe,
    Binder,
    Binding,
    Definition,
    Field,
    Ident,
    If,
    Infix,
    Let,
    LetRec,
    Match,
    Notation,
    Number,
    Paren,
    Returning,
    Syntax,
    SyntaxProblem,
    TypeOf,
    Unsupported,
)

Tokens = list[Token]
Parse = Callable[[Tokens], Syntax]

_COMPOUND = ("if", "unless", "match", "for", "while")
_JUMPS = ("return", "break", "continue", "while")
_NAT = Ident("_root_.Nat")
_UNIT = Notation("()", ())


def fold_do_blocks(tokens: Tokens, table: Table, parse: Parse) -> Tokens:
    """The tokens with each `do` block, and its `Id.run`, as one token of kind `tree`."""
    folded: Tokens = []
    index = 0
    while index < len(tokens):
        token = tokens[index]
        index += 1
        if token.text != "do" or token.kind != "symbol":
            folded.append(token)
            continue
        body = tokens[index : _block_end(tokens, index, table)]
        index += len(body)
        before = [each.text for each in folded[-2:]]
        if before in (["Id.run", "<|"], ["Id.run", "$"]):
            folded.pop()
        tree: Syntax = Unsupported("a `do` block other than `Id.run do`")
        if folded and folded[-1].text == "Id.run":
            token = folded.pop()
            tree = _Block(parse, token.start).whole(body)
        folded.append(replace(token, kind="tree", end=tokens[index - 1].end, value=tree))
    return folded


def _block_end(tokens: Tokens, start: int, table: Table) -> int:
    """An operator continues the last term of the block, however far left its line starts."""
    depth = 0
    for index in range(start, len(tokens) - 1):
        token = tokens[index]
        outdented = token.first and token.column < tokens[start].column
        outdented = outdented and not table.continues_term(token.text)
        if depth == 0 and (outdented or token.text in CLAUSES or token.text == "where"):
            return index
        depth += depth_change(token)
        if depth < 0:
            return index
    return len(tokens) - 1


@dataclass(frozen=True)
class _Context:
    """The mutable variables in scope, and the terms for falling off the end and for the jumps."""

    mutable: tuple[str, ...] = ()
    after: Syntax | None = None
    on_break: Syntax | None = None
    on_continue: Syntax | None = None


class _Block:
    def __init__(self, parse: Parse, start: int) -> None:
        self.parse = parse
        self.start = start
        self.result = Ident(f"result✝{start}")

    def whole(self, tokens: Tokens) -> Syntax:
        if len(tokens) > MAX_CHAIN:
            return Unsupported(f"a `do` block longer than the limit of {MAX_CHAIN} tokens")
        try:
            return Returning(self.result.name, self._sequence(tokens, _Context()))
        except SyntaxProblem as problem:
            return Unsupported(f"in a `do` block: {problem.message}")

    def _term(self, *parts: Tokens | Syntax | str) -> Syntax:
        """Parses tokens that are written, keywords that are not, and finished trees."""
        tokens: Tokens = []
        for part in parts:
            at = tokens[-1].end if tokens else self.start
            if isinstance(part, list):
                tokens += part
            elif isinstance(part, str):
                tokens.append(Token("symbol", part, at, at, 0, True, False))
            else:  # on a line of its own, so that it ends a `let` or a tactic block before it
                tokens.append(Token("tree", "…", at, at, -1, True, True, value=Paren(part)))
        end = tokens[-1].end if tokens else self.start
        return self.parse([*tokens, Token("end", "", end, end, -1, True, True)])

    def _sequence(self, tokens: Tokens, context: _Context) -> Syntax:
        statements = list(_statements(tokens))
        if not statements:
            raise SyntaxProblem("an empty block")
        contexts = [context]
        for statement in statements:
            declared = _declared(statement) if _begins(statement, "let", "mut") else ()
            contexts.append(replace(contexts[-1], mutable=contexts[-1].mutable + declared))
        rest = context.after
        for index in reversed(range(len(statements))):
            rest = self._statement(statements[index], replace(contexts[index], after=rest))
        return _required(rest)

    def _statement(self, tokens: Tokens, context: _Context) -> Syntax:
        word, after = tokens[0].text, context.after
        if word in _COMPOUND:
            return self._compound(tokens, context)
        if word == "return":
            return self._term(tokens[1:])
        if word in ("break", "continue"):
            return _required(context.on_break if word == "break" else context.on_continue)
        if word in ("let", "have"):
            rest = tokens[2:] if _begins(tokens, "let", "mut") else tokens[1:]
            return self._term(tokens[:1], _assignment(rest), _required(after))
        if names := _assigned(tokens, context.mutable):
            tokens = _assignment(tokens)
            split = _find(tokens, ":=")
            left, value = self._term(tokens[:split]), self._term(tokens[split + 1 :])
            return _rebind(left if len(names) > 1 else Ident(names[0]), value, _required(after))
        value = self._term(tokens[1:] if word == "pure" else tokens)
        if after is not None and value != _UNIT:
            raise SyntaxProblem(f"a statement that begins with `{word}`")
        return after or value

    def _compound(self, tokens: Tokens, context: _Context) -> Syntax:
        changed = _changed(tokens, context.mutable)
        after = context.after
        if after is None:
            return self._control(tokens, context, changed)
        if not any(token.text in _JUMPS for token in tokens):
            state = _tuple(changed)
            inner = _Context(context.mutable, state)
            if tokens[0].text == "for":
                return _rebind(state, self._fold(tokens, inner), after)
            return _rebind(state, self._control(tokens, inner, changed), after)
        name = f"rest✝{tokens[0].start}"
        jump = Apply(Ident(name), tuple(map(Ident, changed)) or (_UNIT,))
        body = self._control(tokens, replace(context, after=jump), changed)
        binders = _parameters(changed) or (Binder("_", TypeOf(_UNIT)),)
        return Let(name, binders, self.result, after, body)

    def _control(self, tokens: Tokens, context: _Context, changed: tuple[str, ...]) -> Syntax:
        word = tokens[0].text
        if word == "if":
            return self._if(tokens, context)
        if word == "match":
            return self._match(tokens, context)
        split = _find(tokens, "do")
        head, body = tokens[1:split], tokens[split + 1 :]
        if word == "unless":
            return If(self._term(head), _required(context.after), self._sequence(body, context))
        return self._loop(tokens[0], head, body, context, changed)

    def _if(self, tokens: Tokens, context: _Context) -> Syntax:
        then = _find(tokens, "then")
        end = then + 1 + _else_index(tokens[then + 1 :])
        first, other = self._sequence(tokens[then + 1 : end], context), tokens[end + 1 :]
        if end == len(tokens):
            second = _required(context.after)
        elif other and other[0].text == "if" and not other[0].first:
            second = self._if(other, context)
        else:
            second = self._sequence(other, context)
        return self._term(tokens[: then + 1], first, "else", second)

    def _match(self, tokens: Tokens, context: _Context) -> Syntax:
        split = _find(tokens, "with") + 1
        arms = tokens[split:]
        bars = [i for i, t in outer(arms) if t.text == "|" and t.column == arms[0].column]
        parts: list[Tokens | Syntax | str] = [tokens[:split]]
        for start, end in zip(bars, [*bars[1:], len(arms)], strict=False):
            arm = arms[start:end]
            if not any(token.text == "=>" for token in arm):  # it shares the next one's body
                parts.append(arm)
                continue
            arrow = _find(arm, "=>") + 1
            parts += [arm[:arrow], self._sequence(arm[arrow:], context)]
        return self._term(*parts)

    def _fold(self, tokens: Tokens, context: _Context) -> Syntax:
        split = _find(tokens, "do")
        pattern, items, bounds = self._iteration(tokens[1:split])
        if bounds:
            low, high, step = bounds
            count = Infix("-", high, low)
            if step != Number(1):
                count = Infix("/", Infix("-", Infix("+", count, step), Number(1)), step)
            items = Apply(Ident("_root_.List.range'"), (low, count, step))
        state, name = _required(context.after), f"items✝{tokens[0].start}"
        body = _bind(pattern, Ident("item✝"), self._sequence(tokens[split + 1 :], context))
        item = Binder("item✝", TypeOf(Notation("x[]", (Ident(name), Ascribe(Number(0), _NAT)))))
        binders = (Binder("state✝", TypeOf(state)), item)
        step = Binding("fun", binders, _bind(state, Ident("state✝"), body))
        return Let(name, (), None, items, Apply(Field(Ident(name), "foldl"), (step, state)))

    def _loop(
        self, word: Token, head: Tokens, body: Tokens, context: _Context, changed: tuple[str, ...]
    ) -> Syntax:
        done = _required(context.after)
        name, index = Ident(f"loop✝{word.start}"), Ident(f"index✝{word.start}")
        pattern, items, bounds = (
            (None, None, None) if word.text == "while" else self._iteration(head)
        )
        low, high, step = bounds or (Number(0), None, Number(1))
        variables = tuple(map(Ident, changed))
        stride = step if isinstance(step, Number) else Ident(f"step✝{word.start}")
        again = Apply(name, (Infix("+", index, stride), *variables))
        turn = self._sequence(body, _Context(context.mutable, again, done, again))
        fixed = Ident(f"bound✝{word.start}")
        if pattern is None:
            value = self._term("if", head, "then", turn, "else", done)
        elif high is not None:
            value = If(Infix("<", index, fixed), _bind(pattern, index, turn), done)
        else:
            some = Alternative((Apply(Ident("_root_.Option.some"), (pattern,)),), turn)
            none = Alternative((Ident("_root_.Option.none"),), done)
            value = Match((Notation("x[]?", (fixed, index)),), (some, none))
        binders = (Binder(index.name, _NAT), *_parameters(changed))
        helper = Definition(name.name, binders, self.result, value)
        loop: Syntax = LetRec((helper,), Apply(name, (low, *variables)))
        if isinstance(stride, Ident):  # the body may change the variables that the step names
            loop = Let(stride.name, (), None, step, loop)
        return Let(fixed.name, (), None, high or items, loop) if items else loop

    def _iteration(self, head: Tokens) -> tuple[Syntax, Syntax, tuple[Syntax, ...] | None]:
        """The pattern and the items of `x in xs`. For `[a:b:c]`, also its three numbers."""
        split = _find(head, "in")
        if len(head) > 2 and head[1].text == ":":  # the `h :` of `for h : x in xs`
            head, split = head[2:], split - 2
        pattern, items = self._term(head[:split]), head[split + 1 :]
        inside = items[1:-1]
        colons = [index for index, token in outer(inside) if token.text == ":"]
        if not (0 < len(colons) < 3 and items[0].text == "[" and items[-1].text == "]"):
            return pattern, self._term(items), None
        edges = zip([-1, *colons], [*colons, len(inside)], strict=True)
        low, high, *step = (inside[start + 1 : end] for start, end in edges)
        first = Ascribe(self._term(low) if low else Number(0), _NAT)
        stride = Ascribe(self._term(step[0]), _NAT) if step else Number(1)
        return pattern, _UNIT, (first, Ascribe(self._term(high), _NAT), stride)


def _find(tokens: Tokens, text: str) -> int:
    for index, token in outer(tokens):
        if token.text == text:
            return index
    raise SyntaxProblem(f"expected `{text}`")


def _begins(tokens: Tokens, *texts: str) -> bool:
    return tuple(token.text for token in tokens[: len(texts)]) == texts


def _statements(tokens: Tokens) -> Iterator[Tokens]:
    start = 0
    for index, token in outer(tokens):
        if token.text == ";" and tokens[start].text not in _COMPOUND:
            yield from filter(None, [tokens[start:index]])
            start = index + 1
        elif index > start and token.first and token.column == tokens[0].column:
            if token.text in ("else", "then", "|"):
                continue
            if tokens[start].text in _COMPOUND and tokens[index - 1].text in BEFORE_BLOCK:
                _need_a_last_block(tokens[index:], tokens[index - 1].text)
                break
            yield tokens[start:index]
            start = index
    yield from filter(None, [tokens[start:]])


def _need_a_last_block(rest: Tokens, opener: str) -> None:
    """A block that is not indented takes all the lines that follow, unless a branch ends it."""
    for _, token in outer(rest):
        at_margin = token.first and token.column <= rest[0].column
        if (at_margin and token.text in ("else", "|")) or (opener == "=>" and token.text == "|"):
            raise SyntaxProblem(f"a block that is not indented, with `{token.text}` after it")


def _else_index(tokens: Tokens) -> int:
    """Where the branch after a `then` ends."""
    # For each inner `if` with no `else` so far, the leftmost column at which it takes one.
    margins: list[int] = []
    margin = -1
    for index, token in outer(tokens):
        before = tokens[index - 1].text if index else "then"
        if token.text == "else":
            while margins and token.first and token.column < margins[-1]:
                margins.pop()
            if not margins:
                return index
            margin = margins.pop()
        elif token.text == "if" and before == "else" and not token.first:
            margins.append(margin)
        elif token.text == "if":
            is_a_statement = before in BEFORE_BLOCK or (token.first and before != ":=")
            margins.append(token.column if is_a_statement else tokens[0].column)
    return len(tokens)


def _assignment(tokens: Tokens) -> Tokens:
    """`x ← e` as `x := e`, which is what it means in `Id`."""
    for index, token in outer(tokens):
        if token.text == ":=":
            break
        if token.text in ("←", "<-"):
            value = tokens[index + 1 :]
            value = value[1:] if _begins(value, "pure") else value
            return [*tokens[:index], replace(token, text=":="), *value]
    return tokens


def _left_side(tokens: Tokens) -> Tokens:
    """The name or the tuple of names with which an assignment begins; or nothing."""
    for index, token in enumerate(tokens):
        if token.text in (":=", "←", "<-", ":"):
            return tokens[:index]
        if token.kind != "name" and token.text not in "(,)⟨⟩":
            break
    return []


def _declared(statement: Tokens) -> tuple[str, ...]:
    return tuple(t.text for t in _left_side(statement[2:]) if t.kind == "name" and t.text != "_")


def _assigned(statement: Tokens, mutable: tuple[str, ...]) -> list[str]:
    names = [token.text for token in _left_side(statement) if token.kind == "name"]
    return names if all(name in mutable for name in names) else []


def _changed(tokens: Tokens, mutable: tuple[str, ...]) -> tuple[str, ...]:
    """The variables that a statement may assign. Too many would do no harm."""
    names: set[str] = set()
    run: list[str] = []
    for token in tokens:
        if token.text in (":=", "←", "<-", ":"):
            names.update(run)
        continues = token.kind == "name" or token.text in "(,)⟨⟩"
        run = run + [token.text] if continues else [token.text]
    return tuple(name for name in dict.fromkeys(mutable) if name in names)


def _required(term: Syntax | None) -> Syntax:
    if term is None:
        raise SyntaxProblem("a path that gives no value")
    return term


def _tuple(names: tuple[str, ...]) -> Syntax:
    return Ident(names[0]) if len(names) == 1 else Notation("()", tuple(map(Ident, names)))


def _parameters(names: tuple[str, ...]) -> tuple[Binder, ...]:
    return tuple(Binder(name, TypeOf(Ident(name))) for name in names)


def _bind(pattern: Syntax, variable: Ident, body: Syntax) -> Syntax:
    if isinstance(pattern, Ident):
        return Let(pattern.name, (), None, variable, body)
    return matching(variable.name, pattern, body)


def _rebind(state: Syntax, value: Syntax, body: Syntax) -> Syntax:
    """Gives new values of the old types to a variable, or to a tuple of them."""
    if isinstance(state, Ident):
        return Let(state.name, (), TypeOf(state), value, body)
    return Match((Ascribe(value, TypeOf(state)),), (Alternative((state,), body),))

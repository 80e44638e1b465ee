from preproof.parser import read_text


def test_the_notation_is_the_formal_derivative():
    spec = read_text(
        "open PowerSeries\n"
        "def short (d : ℚ⟦X⟧) := d⁄dX ℚ (d * X)\n"
        "def long (d : ℚ⟦X⟧) := PowerSeries.derivative ℚ (d * X)\n"
    )
    assert [d.problem for d in spec.declarations if d.problem] == []
    assert spec.by_key["short"].value == spec.by_key["long"].value

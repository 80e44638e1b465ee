"""What a CI job needs: the gate, baselines, and the statements that a change affects."""

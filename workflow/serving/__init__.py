"""What agents are given: three tools, served by the Model Context Protocol."""

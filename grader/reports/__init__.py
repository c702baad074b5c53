"""Results and cases, presented: terminal, JSON, CSV and HTML."""

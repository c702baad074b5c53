"""Speed, measured side by side: run `tox -e bench`."""

"""The bundled cases: <exercise>/{visible,hidden}/<name>.json."""

from bonsai.tables import table  # noqa: F401

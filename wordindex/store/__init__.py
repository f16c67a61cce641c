"""All the SQL. `reader` serves queries on `sqlite3` alone; the modules that write use SQLAlchemy."""

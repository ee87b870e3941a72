"""Read records from a file in any common format, which is told by its content."""

from .reading import read_records
from .record import Fault, Record, column_key

__all__ = ["Fault", "Record", "column_key", "read_records"]

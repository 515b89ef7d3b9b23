"""Place the frames of a report in the project's repository. A `Reader` that is handed in does all I/O."""

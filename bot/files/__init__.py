"""Read users' files: reports, issues files and YAML."""

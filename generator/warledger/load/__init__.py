"""From files to checked values that remember their lines."""

"""Small rules about text that every other part uses: secrets, patterns, versions and markers."""

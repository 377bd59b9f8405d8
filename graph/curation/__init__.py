"""What curators do. Each act is checked, appended to the decision log and settled in one transaction."""

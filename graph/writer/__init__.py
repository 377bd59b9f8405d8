"""The one writer: it keeps concepts, relations and scores exactly in step with the evidence and the decisions."""

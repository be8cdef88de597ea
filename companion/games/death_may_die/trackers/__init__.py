"""Optional bookkeeping. Each tracker is off by default, and adds no press while it is."""

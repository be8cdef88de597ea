"""What a perfect card-counter at the table would know."""

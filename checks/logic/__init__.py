"""What can be said of terms without running them."""

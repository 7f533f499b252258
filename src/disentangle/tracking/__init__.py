"""Results on their way to and from MLflow."""

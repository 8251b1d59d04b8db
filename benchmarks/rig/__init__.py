"""What the benchmarks that run the real process share. They talk only to their own server on 127.0.0.1."""

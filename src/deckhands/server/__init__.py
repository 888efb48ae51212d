"""The web server: it serves the service over HTTP and WebSocket, with rate limits and threads."""

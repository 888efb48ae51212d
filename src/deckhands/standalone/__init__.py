"""The static site's driver of the service, which runs under Pyodide in a Web Worker."""

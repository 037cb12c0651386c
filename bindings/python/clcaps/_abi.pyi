library: str

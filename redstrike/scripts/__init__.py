"""What a scenario script needs beside `Game`."""

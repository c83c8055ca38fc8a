// Command fray runs, simulates and explains tabletop role-playing combat.
package main

import (
	"os"

	"fray/internal/cli"
)

func main() { os.Exit(cli.Main()) }

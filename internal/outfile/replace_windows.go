package outfile

import (
	"bytes"

	"github.com/natefinch/atomic"
)

// replace has a library of its own here, since renameio leaves Windows out and this one ignores the umask of other systems.
func replace(path string, data []byte) error { return atomic.WriteFile(path, bytes.NewReader(data)) }

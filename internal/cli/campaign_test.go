//go:build unix

package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"fray/internal/store/storetest"
)

// keeper runs `fray campaign` on a campaign of one character and one creature.
type keeper struct {
	*testing.T
	dir, program string
	as           *syscall.Credential
}

func newKeeper(t *testing.T) *keeper {
	k := &keeper{T: t, dir: t.TempDir(), program: "fray"}
	k.check(os.WriteFile(filepath.Join(k.dir, "saved.json"), []byte(`{"fray_campaign": 1,
		"characters": [{"id": 1, "rules": "mimics", "sheet": {"name": "Hild", "hp": 9}}],
		"creatures": [{"id": 2, "rules": "mimics", "sheet": {"name": "Mudlark", "hp": 3}}]}`), 0o644))
	k.run("import saved.json", true, "Characters: 1")
	return k
}

func (k *keeper) check(err error) {
	k.Helper()
	if err != nil {
		k.Fatal(err)
	}
}

func (k *keeper) run(line string, succeeds bool, words ...string) {
	k.Helper()
	cmd := exec.Command(k.program, strings.Fields("campaign "+line+" --data .")...)
	cmd.Dir, cmd.SysProcAttr = k.dir, &syscall.SysProcAttr{Credential: k.as}
	out, err := cmd.CombinedOutput()
	for _, word := range words {
		if (err == nil) != succeeds || !strings.Contains(string(out), word) {
			k.Fatalf("%s: want %q, got %v\n%s", line, word, err, out)
		}
	}
}

func TestDamagedCampaignIsExportedAndReplaced(t *testing.T) {
	k := newKeeper(t)
	storetest.Spoil(t, storetest.Path(k.dir), "Mudlark")
	k.run("export saved.json --force", false, "is left as it is")
	k.run("export rest.json", false, "everything except", "any creatures with ids from 1 to 2")
	k.run("import rest.json", false, "a part of it is damaged", "--replace")
	k.run("import rest.json --replace", true, "Characters: 1, saved creatures: 0", "lacks any creatures", "is kept in")
	k.run("import saved.json --replace", true, "Characters: 1, saved creatures: 1")
}

func TestOpenCampaignIsNotReplaced(t *testing.T) {
	k := newKeeper(t)
	server := serveIn(t, k.dir)
	k.run("restore", false, "was not replaced", "has it open")
	k.run("export", true, "Hild")

	// With its files in a folder that it hasn't locked, the server stands for an older fray, which locks none.
	locked := k.dir
	k.dir = t.TempDir()
	for _, name := range []string{"fray.db", "fray.db-wal", "fray.db-shm", "backups", "saved.json"} {
		k.check(os.Rename(filepath.Join(locked, name), filepath.Join(k.dir, name)))
	}
	k.run("restore", false, "has it open")
	storetest.Exec(t, storetest.Path(k.dir), `DELETE FROM goose_db_version WHERE version_id > 1; DROP TABLE encounters;
		ALTER TABLE campaign DROP pace; ALTER TABLE characters DROP orders; ALTER TABLE lines DROP extras`)
	k.run("import saved.json --replace", false, "for this version of fray", "has it open")

	server.kill()
	k.run("restore", true, "Restored")
}

func TestReadOnlyCampaign(t *testing.T) {
	k := newKeeper(t)
	if os.Geteuid() == 0 { // Nothing is read-only to root, so the campaign and a copy of the program go to another user.
		const nobody = 65534
		self, err := os.Executable()
		k.check(err)
		program, err := os.ReadFile(self)
		k.check(err)
		k.program, k.as = filepath.Join(k.dir, "fray"), &syscall.Credential{Uid: nobody, Gid: nobody}
		k.check(os.WriteFile(k.program, program, 0o755))
		k.check(os.Chmod(filepath.Dir(k.dir), 0o755))
		k.check(filepath.WalkDir(k.dir, func(path string, _ os.DirEntry, _ error) error { return os.Chown(path, nobody, nobody) }))
	}
	for path, named := range map[string]string{k.dir: "the folder", storetest.Path(k.dir): "fray.db is read-only"} {
		k.check(os.Chmod(path, 0o500))
		k.run("import saved.json --replace", false, named, "read-only", "make it writable")
		k.run("export", true, "Hild")
		k.run("backups", true, "Characters: 1")
		k.check(os.Chmod(path, 0o700))
		k.run("import saved.json --replace", true, "Imported")
	}
}

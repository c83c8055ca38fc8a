package store

import (
	"errors"
	"io/fs"
	"os"
	"testing"

	"fray/internal/store/storetest"
)

func TestBadFilesNameTheCauseAndTheWayOut(t *testing.T) {
	for cause, spoil := range map[string]func(path string){
		"empty (0 bytes)":     func(path string) { must(t, os.Truncate(path, 0)) },
		"not a database":      func(path string) { must(t, os.Truncate(path, 1)) },
		"part of it is damag": func(path string) { must(t, os.Truncate(path, 3*storetest.PageSize)) },
		"other program's":     func(path string) { storetest.Exec(t, path, `DROP TABLE goose_db_version`) },
	} {
		dir := t.TempDir()
		must(t, open(t, dir).Close())
		spoil(storetest.Path(dir))
		_, err := Open(dir)
		wantError(t, err, ErrDamaged, dir, cause, "fray campaign restore", "--replace")
	}
}

func TestUnknownFieldNamesItsRecord(t *testing.T) {
	for record, statement := range map[string]string{
		`creature 2 ("Rat 2")`: `UPDATE creatures SET sheet = json_set(sheet, '$.mood', 1) WHERE id = 2`,
		`character 7 ("Ann")`:  `INSERT INTO characters VALUES (7, 'mimics', '{"name":"Ann","current":{"mood":1}}', 1, 0, 'null')`,
		`fight 1`:              `UPDATE fights SET links = '[{"mood":1}]'`,
	} {
		s := open(t, t.TempDir())
		stock(t, s, "Rat", 3)
		must(t, save(s, "", "a", "one"))
		storetest.Exec(t, s.Path(), statement)
		wantError(t, s.Check(), ErrDamaged, record+` can't be read: unknown field "mood"`)
	}
}

func TestNewFileAppearsWholeOrNotAtAll(t *testing.T) {
	dir, cut := t.TempDir(), errors.New("cut short")
	_, err := folder(dir).install(func(string) error {
		_, err := os.Stat(storetest.Path(dir))
		wantError(t, err, fs.ErrNotExist)
		return cut
	})
	wantError(t, err, cut)
	if left, _ := os.ReadDir(dir); len(left) > 0 {
		t.Errorf("the folder holds %v", left)
	}
	must(t, os.WriteFile(storetest.Path(dir)+".new", []byte("what a crash left"), 0o600))
	must(t, open(t, dir).Check())
}

func TestCheckSeesDamageInsideAValue(t *testing.T) {
	s := open(t, t.TempDir())
	must(t, save(s, "", "a", "one"))
	must(t, s.Check())
	storetest.Exec(t, s.Path(), `UPDATE frames SET frame = '{"cut' || char(0, 0, 0)`)
	wantError(t, s.Check(), ErrDamaged, "history of fight 1")
}

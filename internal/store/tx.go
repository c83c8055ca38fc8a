package store

import (
	"cmp"
	"database/sql"
	"database/sql/driver"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"fray/internal/rules"
	"fray/internal/sheet"
)

// Tx is a transaction. After its first failure it does nothing and reads zero values,
// and Read or Write returns that failure in place of anything else.
type Tx struct {
	sql *sql.Tx
	err error
}

// Attempt takes back whatever some changes did if they end in an error, and leaves the transaction to go on.
func (tx *Tx) Attempt(changes func() error) error {
	tx.exec(`SAVEPOINT attempt`)
	err := changes()
	if err != nil {
		tx.exec(`ROLLBACK TO attempt`)
	}
	tx.exec(`RELEASE attempt`)
	return err
}

// try makes some reads, and returns their failure in place of keeping it.
func (tx *Tx) try(read func()) (err error) {
	read()
	err, tx.err = tx.err, nil
	return err
}

// exec runs a statement, and returns how many rows it changed.
func (tx *Tx) exec(query string, args ...any) (changed int64) {
	if tx.err != nil {
		return 0
	}
	var result sql.Result
	if result, tx.err = tx.sql.Exec(query, args...); tx.err == nil {
		changed, tx.err = result.RowsAffected()
	}
	return changed
}

// all reads the rows of a query. columns says where in a value each column goes.
func all[T any](tx *Tx, columns func(*T) []any, query string, args ...any) (values []*T) {
	if tx.err != nil {
		return nil
	}
	rows, err := tx.sql.Query(query, args...)
	if err != nil {
		tx.err = err
		return nil
	}
	for err == nil && rows.Next() {
		value := new(T)
		values, err = append(values, value), rows.Scan(columns(value)...)
	}
	tx.err = cmp.Or(err, rows.Err(), rows.Close())
	return values
}

// one reads a single column of the first row, or the zero value if there is none.
func one[T any](tx *Tx, query string, args ...any) (value T) {
	if found := all(tx, func(v *T) []any { return []any{v} }, query, args...); len(found) > 0 {
		return *found[0]
	}
	return value
}

// added returns a column that a migration added, or a value in its place for a database that is read without being migrated.
func (tx *Tx) added(table, column, otherwise string) string {
	if one[int](tx, `SELECT count(*) FROM pragma_table_info(?) WHERE name = ?`, table, column) == 0 {
		return "'" + otherwise + "'"
	}
	return column
}

// asText keeps a value that has a text form in a text column.
type asText struct{ encoding.TextUnmarshaler }

func (t asText) Scan(column any) error {
	text, _ := column.(string)
	return t.UnmarshalText([]byte(text))
}

// asJSON keeps what a pointer points to in a text column.
type asJSON struct{ pointer any }

func (j asJSON) Value() (driver.Value, error) {
	data, err := json.Marshal(j.pointer)
	return string(data), err
}

func (j asJSON) Scan(column any) error {
	text, _ := column.(string)
	in := json.NewDecoder(strings.NewReader(text))
	in.DisallowUnknownFields()
	if err := in.Decode(j.pointer); err != nil {
		return err
	}
	if _, err := in.Token(); !errors.Is(err, io.EOF) {
		return errors.New("there is more after its end")
	}
	return nil
}

// inRecord reads a column whose failure names its record. The id must be in an earlier column.
type inRecord struct {
	kind   string
	id     *int64
	column sql.Scanner
}

func (r inRecord) Scan(column any) error {
	if err := r.column.Scan(column); err != nil {
		text, _ := column.(string)
		return damage{fmt.Sprintf("%s can't be read: %s", recordName(r.kind, *r.id, text), strings.TrimPrefix(err.Error(), "json: ")), true}
	}
	return nil
}

// recordName names a record by its id, and by the name or title in its JSON if that can be made out.
func recordName(kind string, id int64, text string) string {
	var called struct{ Name, Title string }
	_ = json.Unmarshal([]byte(text), &called)
	if name := cmp.Or(called.Name, called.Title); name != "" {
		return fmt.Sprintf("%s %d (%q)", kind, id, name)
	}
	return fmt.Sprint(kind, " ", id)
}

// underRules reads a column, and then checks the name of a game, with any sheet that is written for it.
type underRules struct {
	name   *sheet.Rules
	sheet  *sheet.Combatant
	column sql.Scanner
}

func (u underRules) Scan(column any) error {
	if err := u.column.Scan(column); err != nil {
		return err
	}
	if *u.name == "" && u.sheet == nil { // a summary may leave its game out
		*u.name = rules.Default()
	}
	return rules.CheckStored(*u.name, nil, u.sheet)
}

package store

import (
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"errors"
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
	tx.err = errors.Join(err, rows.Err(), rows.Close())
	return values
}

// one reads a single column of the first row, or the zero value if there is none.
func one[T any](tx *Tx, query string, args ...any) (value T) {
	if found := all(tx, func(v *T) []any { return []any{v} }, query, args...); len(found) > 0 {
		return *found[0]
	}
	return value
}

// asJSON keeps what a pointer points to in a text column.
type asJSON struct{ pointer any }

func (j asJSON) Value() (driver.Value, error) {
	data, err := json.Marshal(j.pointer)
	return string(data), err
}

func (j asJSON) Scan(column any) error {
	text, _ := column.(string)
	return json.Unmarshal([]byte(text), j.pointer)
}

// asWord keeps a rule set's name in a text column.
type asWord struct {
	pointer interface{ UnmarshalText([]byte) error }
}

func (w asWord) Scan(column any) error {
	text, _ := column.(string)
	return w.pointer.UnmarshalText([]byte(text))
}

package sheet

// Named is an entry of one of a sheet's lists.
type Named interface{ Called() string }

// Called implements Named.
func (w Weapon) Called() string { return w.Name }

// Called implements Named.
func (p Power) Called() string { return p.Name }

// Called implements Named.
func (i Item) Called() string { return i.Name }

// Origins gives, for each entry of an edited list, its place in the old list, or -1 if it is new.
// Entries are known by their names. A new name is a renaming if it stands where a name that is gone stood:
// next after the same entry, or first.
func Origins[T Named](old, edited []T) []int {
	origins, taken := make([]int, len(edited)), make([]bool, len(old))
	for i, entry := range edited {
		origins[i] = -1
		for j := range old {
			if !taken[j] && old[j].Called() == entry.Called() {
				origins[i], taken[j] = j, true
				break
			}
		}
	}
	next := 0
	for i := range origins {
		if origins[i] < 0 && next < len(old) && !taken[next] {
			origins[i], taken[next] = next, true
		}
		if origins[i] >= 0 {
			next = origins[i] + 1
		}
	}
	return origins
}

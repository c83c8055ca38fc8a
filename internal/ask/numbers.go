package ask

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"fray/internal/sim"
)

var thousands = regexp.MustCompile(`[,_](\d{3})`)

// ParseCount reads a whole number from 1 up, which may be written 100,000, 100_000 or 1e5.
func ParseCount(text string, most int) (int, error) {
	n, err := strconv.ParseFloat(thousands.ReplaceAllString(text, "$1"), 64)
	if err != nil || n != math.Trunc(n) || n < 1 || n > float64(most) || strings.Contains(text, ".") && !strings.ContainsAny(text, "eE") {
		return 0, fmt.Errorf("it must be a whole number from 1 to %d", most)
	}
	return int(n), nil
}

// ParseFights is ParseCount for a number of fights.
func ParseFights(text string) (int, error) { return ParseCount(text, sim.MaxFights) }

// ParseChance reads 70% or 0.7. A bare number above 1 can only be a percentage.
func ParseChance(text string) (float64, error) {
	number, percentage := strings.CutSuffix(strings.TrimSpace(text), "%")
	p, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if percentage || p > 1 {
		p /= 100
	}
	if err != nil || !(p >= 0 && p <= 1) {
		return 0, errors.New("write a percentage up to 100%, such as 2.5%, or a fraction, such as 0.025")
	}
	return p, nil
}

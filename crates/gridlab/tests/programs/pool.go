// Right: fill to the brim, and drain until nothing moves.
package main

import "fmt"

func main() {
	var rows, cols int
	fmt.Scan(&rows, &cols)
	ground, water := make([]string, rows), make([][]byte, rows)
	volume := 0
	for r := range ground {
		fmt.Scan(&ground[r])
		water[r] = []byte(ground[r])
		for c := 1; c < cols-1 && r > 0 && r < rows-1; c++ {
			volume += int('9' - water[r][c])
			water[r][c] = '9'
		}
	}
	for before := -1; before != volume; {
		before = volume
		for r := 1; r < rows-1; r++ {
			for c := 1; c < cols-1; c++ {
				w := water[r][c]
				if w > ground[r][c] && (water[r-1][c] < w || water[r+1][c] < w || water[r][c-1] < w || water[r][c+1] < w) {
					water[r][c]--
					volume--
				}
			}
		}
	}
	fmt.Println(volume)
}

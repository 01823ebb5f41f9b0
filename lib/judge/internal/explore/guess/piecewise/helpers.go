package piecewise

func termTotalOf(a []int) int {
	total := 0
	for _, x := range a {
		total += x
	}
	return total
}

func termLeastOf(a []int) int {
	least := a[0]
	for _, x := range a {
		if x < least {
			least = x
		}
	}
	return least
}

func termMostOf(a []int) int {
	most := a[0]
	for _, x := range a {
		if x > most {
			most = x
		}
	}
	return most
}

func termTimesIn(a []int, wanted int) int {
	times := 0
	for _, x := range a {
		if x == wanted {
			times++
		}
	}
	return times
}

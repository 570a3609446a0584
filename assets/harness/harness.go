// Answers cases with a Go solution. The words in double braces are filled in.
package main

// The solution shares this package, so every name here is one that it will not use.
import (
	mazeTuiBufio "bufio"
	mazeTuiFmt "fmt"
	mazeTuiOs "os"
	mazeTuiDebug "runtime/debug"
)

func mazeTuiSay(kind string, format string, text interface{}) {
	mazeTuiFmt.Printf("\x1e"+kind+" "+format+"\x1f", text)
}

func main() {
	defer func() {
		if failure := recover(); failure != nil {
			mazeTuiSay("crash", "%v", failure)
			mazeTuiDebug.PrintStack()
			mazeTuiOs.Exit(1)
		}
	}()
	mazeTuiDebug.SetMaxStack(64 << 20)
	cases := mazeTuiBufio.NewReader(mazeTuiOs.Stdin)
	mazeTuiSay("ready", "%s", "")
	for {
		var rows, cols int
		var cells string
		start, goal := make([]int, 2), make([]int, 2)
		_, end := mazeTuiFmt.Fscan(cases, &rows, &cols, &start[0], &start[1], &goal[0], &goal[1], &cells)
		if end != nil {
			return
		}
		maze := make([][]int, rows)
		for row := range maze {
			maze[row] = make([]int, cols)
			for col := range maze[row] {
				maze[row][col] = int(cells[row*cols+col] - '0')
			}
		}
		mazeTuiSay("answer", "%#v", {{call}}(maze, start, goal))
	}
}

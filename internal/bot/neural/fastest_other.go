//go:build !amd64 || purego

package neural

func fastest() kernels { return portable }
